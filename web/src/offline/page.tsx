import { CloudCheck, CloudDownload, CloudOff, CloudUpload, ShieldAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { unreachable } from "../api/client";
import { refreshMe } from "../state/me";
import { changeSettings, settings } from "../state/settings";
import { useAction } from "../ui/action";
import { Select } from "../ui/form";
import { Page } from "../ui/page";
import { Empty, Notice } from "../ui/parts";
import { sentences, t } from "../words/words";
import { held } from "./device";
import { askForPack, keeperError, refusals } from "./keeper";
import { canWorkOffline, pagesAreKept } from "./pages";
import { type PackedSet, setsOf } from "./sets";
import "./offline.css";

const usualSize = 200;
const sizes = [50, usualSize, 500, 1000];

export function PackSize() {
  const { run, error } = useAction({ overlapping: true });
  const chosen = settings.value.offline_puzzles;
  const choose = (size: string) =>
    run(() => changeSettings({ offline_puzzles: size ? Number(size) : null }).then(refreshMe));
  return (
    <>
      <Select
        label={t("page.offline.size_label")}
        hint={t("page.offline.size_hint")}
        value={chosen ?? ""}
        disabled={unreachable.value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t("page.offline.usual_size_option", { puzzles: usualSize })}</option>
        <option value={0}>{t("page.offline.none_option")}</option>
        {[...new Set([...sizes, chosen || usualSize])].map((size) => (
          <option key={size} value={size}>
            {size}
          </option>
        ))}
      </Select>
      <Notice error={error} />
    </>
  );
}

function standing() {
  const { pack, done, unsent } = held.value;
  const toSend = unsent.length > 0 && t("page.offline.results_to_send", { count: unsent.length });
  const puzzles = pack?.puzzles.filter(({ puzzle }) => !done.has(puzzle)).length ?? 0;
  const holds = t("page.offline.holds_puzzles", { puzzles });
  if (unreachable.value)
    return { Icon: CloudOff, tone: "warn", text: sentences(t("page.offline.no_connection"), holds, toSend) };
  if (toSend) return { Icon: CloudUpload, text: sentences(holds, toSend) };
  if (settings.value.offline_puzzles === 0) return { Icon: CloudOff, text: holds };
  if (!pack || !pagesAreKept.value) return { Icon: CloudDownload, text: t("page.offline.being_filled") };
  return { Icon: CloudCheck, tone: "good", text: sentences(t("page.offline.ready"), holds) };
}

function SetLink({ set: { id, name, icon: Icon, puzzles, note } }: { set: PackedSet }) {
  if (puzzles.length === 0 && !note) return null;
  const Box = puzzles.length > 0 ? "a" : "div";
  return (
    <li>
      <Box class="card" href={puzzles.length > 0 ? `/offline/${id}` : undefined}>
        <strong class="row user-text">
          <Icon /> {name}
        </strong>
        <span class="muted small">
          {sentences(t("page.offline.to_do", { puzzles: puzzles.length }), note)}
        </span>
      </Box>
    </li>
  );
}

/** What this device holds. It also stands in for any page that is opened with no connection. */
export function OfflinePage() {
  useEffect(askForPack, []);
  if (!canWorkOffline)
    return (
      <Page title={t("page.offline.title")} width="text">
        <div class="card">
          <Empty icon={ShieldAlert} title={t("page.offline.needs_https_title")}>
            {t("page.offline.needs_https")}
          </Empty>
        </div>
      </Page>
    );
  const { pack, done } = held.value;
  const { Icon, tone, text } = standing();
  return (
    <Page title={t("page.offline.title")} width="text">
      <p class="notice offline-standing" data-tone={tone} role="status">
        <Icon /> {text}
      </p>
      <Notice error={keeperError.value} />
      {[...new Set(refusals.value)].map((cause) => (
        <Notice key={cause} error={new Error(t("page.offline.not_recorded_error", { cause }))} />
      ))}
      <ul class="link-cards">
        {pack && setsOf(pack, done).map((set) => <SetLink key={set.id} set={set} />)}
      </ul>
      <div class="card stack">
        <p class="muted">{t("page.offline.how_it_works")}</p>
        <PackSize />
      </div>
    </Page>
  );
}
