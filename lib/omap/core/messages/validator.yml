lacking: {zh: "“{stage}”的这些文件不在历史里，或与清单不符：{files}。", en: "These files of {stage} are gone from the history, or differ from its manifest: {files}."}
no_result: {zh: "“{stage}”没有结果。", en: "{stage} has no result."}
ask_again: {zh: 重试即可补上；已完成的步骤不会重算。, en: "Retry to make them; finished stages are not run again."}
explanation:
  zh: "质量评分 {score:.2f}：{files} 个文件中有 {present} 个与清单相符，{checks} 项检查中通过 {passed} 项（评分是两个比例的乘积）。"
  en: "Quality score {score:.2f}: {present} of {files} files agree with their manifests, and {passed} of {checks} checks passed (the score is the product of the two shares)."
