import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { useClass } from "../classes/calls";
import { Handover } from "../classes/handover";
import { goesWithClass } from "../classes/losses";
import { me } from "../state/me";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Toggle } from "../ui/form";
import { listed } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Alternative, type Lines, Losses } from "../ui/losses";
import { t } from "../words/words";
import { DownloadDataButton } from "./download-data";
import { currentPassword } from "./login-page";

type AccountLosses = Schema["AccountLosses"];

const whatGoes = (losses: AccountLosses): Lines => [
  losses.attempts > 0
    ? t("page.account.delete_account.ratings_settings_attempts_goes", { attempts: losses.attempts })
    : t("page.account.delete_account.your_settings_goes"),
  losses.decks > 0 && t("page.account.delete_account.decks_goes", { decks: losses.decks }),
  losses.collections > 0 &&
    t("page.account.delete_account.collections_with_puzzles_goes", {
      collections: losses.collections,
      puzzles: losses.puzzles,
    }),
  losses.puzzles > 0 && !me().guest && t("page.account.delete_account.any_shared_leave_other_goes"),
  losses.games > 0 && t("page.account.delete_account.games_goes", { games: losses.games }),
  losses.linked_accounts.length > 0 &&
    t("page.account.delete_account.daily_fetch_names_goes", { names: listed(losses.linked_accounts) }),
  ...losses.classes.flatMap(goesWithClass),
];

const whatStays = ({ in_homework: inHomework, puzzles }: AccountLosses): Lines => [
  inHomework > 0 &&
    t("page.account.delete_account.puzzles_yours_homework_classes_stays", { puzzles: inHomework }),
  puzzles > 0 && !me().guest && t("page.account.delete_account.position_somebody_else_tried_stays"),
];

function KeepClass({ id, onHandedOver }: { id: number; onHandedOver: () => void }) {
  return (
    <Loaded from={useClass(id)}>
      {(group) => (
        <Alternative>
          <p class="user-text">{t("page.account.delete_account.only_coach_name_go", { name: group.name })}</p>
          <Handover
            group={group}
            submit={t("page.account.delete_account.hand_over_button")}
            onHandedOver={onHandedOver}
          />
        </Alternative>
      )}
    </Loaded>
  );
}

function Question({ losses, onChange }: { losses: AccountLosses; onChange: () => void }) {
  const { guest } = me();
  const [withClasses, setWithClasses] = useState(false);
  const attended = losses.classes.filter(({ pupils }) => pupils > 0);
  async function erase(entries: Entries) {
    const body = guest ? {} : { password: entries.text("password"), delete_classes: withClasses };
    await unwrap(api.DELETE("/api/v1/me", { body }));
    // A real page load, so that nothing of the user's stays on show.
    location.replace("/goodbye");
  }
  return (
    <>
      <Losses goes={whatGoes(losses)} stays={whatStays(losses)} />
      <div class="row">
        <DownloadDataButton />
      </div>
      {attended.map(({ id }) => (
        <KeepClass key={id} id={id} onHandedOver={onChange} />
      ))}
      <Form submit={t("page.account.delete_account.delete_for_good_button")} dangerous onSubmit={erase}>
        {attended.length > 0 && (
          <Toggle
            label={t("page.account.delete_account.classes_too_label", { classes: attended.length })}
            checked={withClasses}
            onChange={setWithClasses}
          />
        )}
        {!guest && <Field label={t("page.account.delete_account.password_label")} {...currentPassword} />}
        <p>{t("page.account.delete_account.this_cannot_be_undone")}</p>
      </Form>
    </>
  );
}

function LoadedQuestion() {
  const load = useLoad(() => unwrap(api.GET("/api/v1/me/losses")));
  return <Loaded from={load}>{(losses) => <Question losses={losses} onChange={load.reload} />}</Loaded>;
}

export function DeleteAccountButton() {
  const label = me().guest
    ? t("page.account.delete_account.delete_my_history")
    : t("page.account.delete_account.delete_my_account");
  return (
    <DialogButton title={label} label={label} icon={Trash2} look="danger">
      {() => <LoadedQuestion />}
    </DialogButton>
  );
}
