# Patterns of service names, with * and ?. Case does not matter, and an exclusion wins.
service_start_include: ["*"]
service_start_exclude: []
