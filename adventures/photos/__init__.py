"""Photographed or scanned pages, and the tracing or floor that is cut from one."""
