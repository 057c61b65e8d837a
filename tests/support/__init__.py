"""What tests share: builders of modules, tables of cases and snapshots. No test imports another."""
