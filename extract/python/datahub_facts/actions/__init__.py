"""Reads the installed acryl-datahub-actions."""
