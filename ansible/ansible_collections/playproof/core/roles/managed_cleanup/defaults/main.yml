# The folder, and the exact names of the files in it that are yours to delete.
managed_cleanup_directory: ""
managed_cleanup_names: []
managed_cleanup_delete: false
