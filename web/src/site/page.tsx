import { FileUp, ShieldCheck } from "lucide-preact";
import { SignInButtons } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me, setMe } from "../state/me";
import { useAction } from "../ui/action";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { Empty, Notice } from "../ui/parts";
import { SharedCollections } from "./shared-collections";

function Registration() {
  const { run, busy, error } = useAction();
  const open = me().registration_open;
  async function change() {
    await unwrap(api.PATCH("/api/v1/admin/site", { body: { registration_open: !open } }));
    setMe({ ...me(), registration_open: !open });
  }
  return (
    <Card title="Registration">
      <p role="status">
        {open ? "Open: anybody who reaches this site can register." : "Closed: nobody can register."}
      </p>
      <p class="muted small">
        Either way, guests can train, members can log in, and a coach can make accounts for a{" "}
        <a href="/classes">class</a>.
      </p>
      <div class="row">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(change)}>
          {open ? "Close registration" : "Open registration"}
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
      <Card title="Puzzles">
        <Loaded from={status}>
          {({ puzzles }) => <p>Everybody can train on {count(puzzles, "puzzle")}.</p>}
        </Loaded>
        <p class="muted small">
          Import more from a file, or <a href="/games">add games</a>, share their collection, and add it to
          the library below.
        </p>
        <div class="row">
          <a class="button primary" href="/import?into=library">
            <FileUp /> Import a puzzle file
          </a>
          <a class="button" href="/admin">
            Review reports
          </a>
        </div>
      </Card>
      <SharedCollections onChanged={status.reload} />
    </>
  );
}

export function SitePage() {
  const { admin, guest } = me();
  return (
    <Page title="Manage the site" width="text">
      {admin ? (
        <>
          <Library />
          <Registration />
        </>
      ) : (
        <div class="card">
          <Empty
            icon={ShieldCheck}
            title="This is for administrators"
            actions={guest && <SignInButtons next="/site" />}
          >
            A site that has none writes a link to its log when it starts.
          </Empty>
        </div>
      )}
    </Page>
  );
}
