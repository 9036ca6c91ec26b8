starting:
  zh: "正在启动 Galaxy，大约需要一分钟。日志：{log}"
  en: "Starting Galaxy, which takes about a minute. Log: {log}"
ready:
  zh: "OMAP 已就绪，请在浏览器中打开 {address}"
  en: "OMAP is ready. Open {address}"
folder_in_use:
  zh: "另一个 omap-server 正在使用 {folder}。"
  en: "Another omap-server is using {folder}."
  fix: {zh: 请先停止它，或用 --data-dir 指定别的文件夹。, en: "Stop it first, or choose another folder with --data-dir."}
port_in_use:
  zh: "端口 {port} 不可用。"
  en: "Port {port} is not free."
  fix: {zh: 请换一个端口：--port 8081，或 make run PORT=8081。, en: "Choose another: --port 8081, or make run PORT=8081."}
bad_settings:
  zh: "无法读取设置 {file}：{reason}"
  en: "Cannot read the settings in {file}: {reason}"
  fix: {zh: "它应当是 YAML，设置写在 galaxy: 之下。", en: "It must be YAML, with the settings under galaxy:."}
no_example:
  zh: 无法下载示例数据。
  en: The example data could not be downloaded.
  fix:
    zh: "请运行 pip install --no-deps {requirement}，或去掉 --example。"
    en: "Run pip install --no-deps {requirement}, or leave out --example."
unsupported_galaxy:
  zh: "OMAP 插件需要 Galaxy {supported}，而这里是 {found}。"
  en: "The OMAP plugin needs Galaxy {supported}, and this is {found}."
  fix:
    zh: 请改用受支持的版本，或从 gunicorn 的参数中去掉 OMAP 的 worker。
    en: Use the supported version, or take the OMAP worker out of gunicorn's arguments.
