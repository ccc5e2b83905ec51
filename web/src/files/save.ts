import { t } from "../words/words";

export function saveFile(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const papers = { a4: "A4", letter: t("page.files.save.papers_letter") };
export type Paper = keyof typeof papers;

export const usualPaper: Paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
