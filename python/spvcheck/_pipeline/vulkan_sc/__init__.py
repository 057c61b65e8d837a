"""Vulkan SC pipeline JSON files, such as the json_gen layer writes."""
