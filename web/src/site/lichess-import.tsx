import { useEffect } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { useAction } from "../ui/action";
import { Form, Select } from "../ui/form";
import { grouped } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";

type Import = Schema["LichessImport"];

const counts = [10_000, 100_000, 1_000_000];

function Running({ progress, onStopped }: { progress: Import; onStopped: () => void }) {
  const { run, busy, error } = useAction();
  const { count, read, bytes, total_bytes } = progress;
  const stop = () => run(() => unwrap(api.POST("/api/v1/admin/lichess-import/stop")).then(onStopped));
  const share = Math.max(count ? read / count : 0, total_bytes ? bytes / total_bytes : 0);
  return (
    <>
      <progress aria-label={t("page.site.lichess.progress_spoken")} value={share} />
      <div class="row">
        <button type="button" class="button" aria-disabled={busy} onClick={stop}>
          {t("page.site.lichess.stop_button")}
        </button>
      </div>
      <Notice error={error} />
    </>
  );
}

function Order({ progress: { state, count, read }, onStarted }: { progress: Import; onStarted: () => void }) {
  const start = (count?: number) =>
    unwrap(api.POST("/api/v1/admin/lichess-import", { body: { count } })).then(onStarted);
  const isUnfinished = state === "stopped" || state === "failed";
  return (
    <Form submit={t("page.site.lichess.fetch_button")} onSubmit={(entries) => start(entries.number("count"))}>
      <Select
        name="count"
        label={t("page.site.lichess.count_label")}
        hint={t("page.site.lichess.count_hint")}
      >
        {counts
          .filter((offered) => offered > read)
          .map((offered) => (
            <option key={offered} value={offered} selected={isUnfinished && offered === count}>
              {grouped(offered)}
            </option>
          ))}
        <option value="" selected={isUnfinished && count === undefined}>
          {t("page.site.lichess.all_option")}
        </option>
      </Select>
    </Form>
  );
}

export function LichessImport({ onImported }: { onImported: () => void }) {
  const load = useLoad(
    () => unwrap(api.GET("/api/v1/admin/lichess-import")),
    ({ state }) => state === "running",
  );
  const imported = load.data?.imported;
  useEffect(() => {
    if (imported) onImported();
  }, [imported, onImported]);
  return (
    <Card title={t("page.site.lichess.title")}>
      <p class="muted small">{t("page.site.lichess.lead")}</p>
      <Loaded from={load}>
        {(progress) => (
          <>
            {(progress.state !== "idle" || progress.read > 0) && (
              <p role="status">
                {t("page.site.lichess.added", { state: progress.state, puzzles: progress.imported })}
              </p>
            )}
            {progress.fault && (
              <Notice error={new Error(t("page.site.lichess.fault_error", { fault: progress.fault }))} />
            )}
            {progress.state === "running" ? (
              <Running progress={progress} onStopped={load.reload} />
            ) : (
              <Order progress={progress} onStarted={load.reload} />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
