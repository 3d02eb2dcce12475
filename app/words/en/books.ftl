
## Books on the shelf and on the device

