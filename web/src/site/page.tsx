import { FileUp, ShieldCheck } from "lucide-preact";
import { SignInButtons } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me, setMe } from "../state/me";
import { useAction } from "../ui/action";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty, Notice } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";
import { LichessImport } from "./lichess-import";
import { SharedCollections } from "./shared-collections";

function Registration() {
  const { run, busy, error } = useAction();
  const open = me().registration_open;
  async function change() {
    await unwrap(api.PATCH("/api/v1/admin/site", { body: { registration_open: !open } }));
    setMe({ ...me(), registration_open: !open });
  }
  return (
    <Card title={t("page.site.registration_title")}>
      <p role="status">
        {open ? t("page.site.open_anybody_who_reaches") : t("page.site.closed_nobody_can_register")}
      </p>
      <p class="muted small">{rich("page.site.either_way_guests_train", { link: linkTo("/classes") })}</p>
      <div class="row">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(change)}>
          {open ? t("page.site.close_registration_button") : t("page.site.open_registration_button")}
        </button>
      </div>
      <Notice error={error} />
    </Card>
  );
}

function Library() {
  const status = useLoad(() => unwrap(api.GET("/api/v1/status")));
  return (
    <>
      <Card title={t("page.site.puzzles_title")}>
        <Loaded from={status}>
          {({ puzzles }) => <p>{t("page.site.everybody_train_puzzles", { puzzles })}</p>}
        </Loaded>
        <p class="muted small">{rich("page.site.import_more_file_add", { link: linkTo("/games") })}</p>
        <div class="row">
          <a class="button primary" href="/import?into=library">
            <FileUp /> {t("page.site.import_a_puzzle_file_button")}
          </a>
          <a class="button" href="/admin">
            {t("page.site.review_reports_button")}
          </a>
        </div>
      </Card>
      <LichessImport onImported={status.reload} />
      <SharedCollections onChanged={status.reload} />
    </>
  );
}

export function SitePage() {
  const { admin, guest } = me();
  return (
    <Page title={t("page.site.manage_the_site_title")} width="text">
      {admin ? (
        <>
          <Library />
          <Registration />
        </>
      ) : (
        <div class="card">
          <Empty
            icon={ShieldCheck}
            title={t("page.site.this_is_for_administrators_title")}
            actions={guest && <SignInButtons next="/site" />}
          >
            {t("page.site.site_none_writes_link")}
          </Empty>
        </div>
      )}
    </Page>
  );
}
