"""The editor of Quest Cards adventures."""
