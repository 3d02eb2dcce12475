
## Storage and the export file

