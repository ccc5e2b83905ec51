import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { useClass } from "../classes/calls";
import { Handover } from "../classes/handover";
import { goesWithClass } from "../classes/losses";
import { me } from "../state/me";
import { DialogButton } from "../ui/dialog";
import { type Entries, Field, Form, Toggle } from "../ui/form";
import { count, listed } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Alternative, type Lines, Losses } from "../ui/losses";
import { DownloadDataButton } from "./download-data";
import { currentPassword } from "./login-page";

type AccountLosses = Schema["AccountLosses"];

const whatGoes = (losses: AccountLosses): Lines => [
  losses.attempts > 0 ? `Your ratings, settings and ${count(losses.attempts, "attempt")}.` : "Your settings.",
  losses.decks > 0 && `${count(losses.decks, "deck")}.`,
  losses.collections > 0 &&
    `${count(losses.collections, "collection")}, with ${count(losses.puzzles, "puzzle")}.`,
  losses.puzzles > 0 && !me().guest && "Any that you have shared leave other people’s decks too.",
  losses.games > 0 && `${count(losses.games, "game and its review", "games and their reviews")}.`,
  losses.linked_accounts.length > 0 && `The daily fetch of ${listed(losses.linked_accounts)}.`,
  ...losses.classes.flatMap(goesWithClass),
];

const whatStays = ({ in_homework: inHomework, puzzles }: AccountLosses): Lines => [
  inHomework > 0 && `${count(inHomework, "puzzle")} of yours in the homework of classes that go on.`,
  puzzles > 0 && !me().guest && "A position that somebody else has tried stays in that person’s history.",
];

function KeepClass({ id, onHandedOver }: { id: number; onHandedOver: () => void }) {
  return (
    <Loaded from={useClass(id)}>
      {(group) => (
        <Alternative>
          <p class="user-text">You are the only coach of {group.name}. It can go on without you.</p>
          <Handover group={group} submit="Hand over" onHandedOver={onHandedOver} />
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
      <Form submit="Delete for good" dangerous onSubmit={erase}>
        {attended.length > 0 && (
          <Toggle
            label={`Delete ${attended.length === 1 ? "this class" : `these ${attended.length} classes`} too`}
            checked={withClasses}
            onChange={setWithClasses}
          />
        )}
        {!guest && <Field label="Password" {...currentPassword} />}
        <p>This cannot be undone.</p>
      </Form>
    </>
  );
}

function LoadedQuestion() {
  const load = useLoad(() => unwrap(api.GET("/api/v1/me/losses")));
  return <Loaded from={load}>{(losses) => <Question losses={losses} onChange={load.reload} />}</Loaded>;
}

export function DeleteAccountButton() {
  const label = me().guest ? "Delete my history" : "Delete my account";
  return (
    <DialogButton title={label} label={label} icon={Trash2} look="danger">
      {() => <LoadedQuestion />}
    </DialogButton>
  );
}
