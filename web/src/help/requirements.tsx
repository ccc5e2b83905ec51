import { api, unwrap } from "../api/client";
import { Loaded, useLoad } from "../ui/load";
import { linkTo, rich, sentences, t } from "../words/words";

export function Requirements() {
  const status = useLoad(() => unwrap(api.GET("/api/v1/status")));
  return (
    <>
      <h2>{t("page.help.requirements.what_you_need_heading")}</h2>
      <ul>
        <li>{t("page.help.requirements.chrome_edge_114_firefox")}</li>
        <li>{t("page.help.requirements.screen_least_320_pixels")}</li>
        <li>{t("page.help.requirements.one_cookie_which_tells")}</li>
      </ul>
      <p>{rich("page.help.requirements.nothing_install_no_account", { link: linkTo("/settings") })}</p>
      <h2>{t("page.help.requirements.this_site_heading")}</h2>
      <Loaded from={status}>
        {({ version, puzzles, engine_state: engine }) => (
          <p>
            {sentences(
              t("page.help.requirements.tactix_version_with_puzzles", { version, puzzles }),
              engine === "absent" && t("page.help.requirements.no_engine_judges_stored"),
              engine === "failing" && t("page.help.requirements.engine_stopped_answering_being"),
            )}
          </p>
        )}
      </Loaded>
      <p>{t("page.help.requirements.tactix_free_software_under")}</p>
    </>
  );
}
