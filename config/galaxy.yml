# What `omap-server` gives Galaxy. $data is the data folder, and $config is this folder.
# To change a setting, put it under `galaxy:` in galaxy.yml in the data folder.
galaxy:
  data_dir: $data
  managed_config_dir: $data/config
  database_connection: sqlite:///$data/galaxy.sqlite?isolation_level=IMMEDIATE&timeout=60
  tool_config_file: [$config/tool_conf.xml, $config/tool_conf.galaxy.xml]
  datatypes_config_file: $data/config/datatypes.xml
  enable_old_display_applications: false
  tool_data_table_config_path: $config/tool_data_table_conf.xml
  job_config_file: $config/job_conf.local.yml
  webhooks_dir: $config/webhooks
  themes_config_file: $config/themes.yml
  sanitize_allowlist_file: $config/sanitize_allowlist.txt
  new_user_dataset_access_role_default_private: true
  brand: OMAP Gene Family
  welcome_url: /api/omap/static/welcome.html
  job_handler_monitor_sleep: 0.25
  # Every tool runs in the server's own environment.
  conda_auto_init: false
  involucro_auto_init: false
  use_tool_dependencies: false
  enable_celery_tasks: false
  enable_tool_recommendations: false
  log_level: INFO
  log_destination: $data/galaxy.log
  log_rotate_size: 20 MB
  log_rotate_count: 2
