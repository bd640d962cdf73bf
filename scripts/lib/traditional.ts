// Converts Simplified Chinese to Traditional, with Taiwan's words for computing.

import { readFileSync } from "node:fs";
import { Converter } from "opencc-js/cn2t";
import type { Plugin } from "vite";

/** Where OpenCC picks the wrong sense for these texts. */
const EXCEPTIONS: Record<string, string> = {
  // In Taiwan a row is 列, and a column 欄.
  列数: "欄數",
  行数: "列數",
  行号和列号: "列號和欄號",
  "column} 列": "column} 欄",
  只: "只",
  里: "裡",
  表明: "表明",
  胡同: "胡同",
  声明: "聲明",
  参数: "參數",
  类型: "類型",
  镜像: "鏡像",
  查找: "查找",
  回调: "回呼",
  坏消息: "壞消息",
  刷新间隔: "更新間隔",
  循环着法: "循環著法",
  循环判和: "循環判和",
};

/** Serves `import messages from "./zh.json?traditional"`. */
export function traditional(): Plugin {
  const convert = Converter({ from: "cn", to: "twp" });
  const exception = new RegExp(`(${Object.keys(EXCEPTIONS).join("|")})`);
  return {
    name: "traditional",
    enforce: "pre",
    load(id) {
      if (!id.endsWith("?traditional")) return;
      const file = id.replace("?traditional", "");
      this.addWatchFile(file);
      const parts = readFileSync(file, "utf8").split(exception);
      const converted = parts.map((part, at) => (at % 2 ? EXCEPTIONS[part] : convert(part)));
      return `export default ${converted.join("")};`;
    },
  };
}
