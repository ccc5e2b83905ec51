import { Download } from "lucide-preact";
import { loginEnded } from "../state/login";
import { loadMe } from "../state/me";
import { useAction } from "../ui/action";
import { Notice } from "../ui/parts";
import { t } from "../words/words";

const data = "/api/v1/me/export";

export function DownloadDataButton() {
  const { run, error } = useAction();
  // A browser shows nothing of why a download was refused, so the login is checked first.
  function download(event: Event) {
    event.preventDefault();
    void run(() => loadMe().then(() => loginEnded.value || location.assign(data)));
  }
  return (
    <>
      <a class="button" href={data} download="tactix-data.json" onClick={download}>
        <Download /> {t("page.account.download_data.download_my_data_button")}
      </a>
      <Notice error={error} />
    </>
  );
}
