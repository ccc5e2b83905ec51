import { Select } from "../ui/form";
import { t } from "../words/words";

/** What a file's names may be written in. The server knows these names, and many more. */
const encodings = {
  "UTF-8": t("page.games.encoding_select.encodings_utf_8"),
  "windows-1252": t("page.games.encoding_select.encodings_windows_1252"),
  "windows-1250": t("page.games.encoding_select.encodings_windows_1250"),
  "windows-1251": t("page.games.encoding_select.encodings_windows_1251"),
  "KOI8-R": t("page.games.encoding_select.encodings_koi8_r"),
  "windows-1253": t("page.games.encoding_select.encodings_windows_1253"),
  "windows-1254": t("page.games.encoding_select.encodings_windows_1254"),
  "windows-1255": t("page.games.encoding_select.encodings_windows_1255"),
  "windows-1256": t("page.games.encoding_select.encodings_windows_1256"),
  "windows-1257": t("page.games.encoding_select.encodings_windows_1257"),
  GB18030: t("page.games.encoding_select.encodings_gb18030"),
  Big5: t("page.games.encoding_select.encodings_big5"),
  Shift_JIS: t("page.games.encoding_select.encodings_shift_jis"),
  "EUC-KR": t("page.games.encoding_select.encodings_euc_kr"),
};

export function EncodingSelect({ hint }: { hint: string }) {
  return (
    <Select label={t("page.games.encoding_select.encoding_label")} name="encoding" hint={hint}>
      <option value="">{t("page.games.encoding_select.automatic_option")}</option>
      {Object.entries(encodings).map(([name, label]) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </Select>
  );
}
