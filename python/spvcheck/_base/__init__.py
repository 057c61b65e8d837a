"""Small tools that know nothing of targets, rules or reports."""
