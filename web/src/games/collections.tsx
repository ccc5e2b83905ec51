import { Layers, Lightbulb, Pencil, Zap } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { api, type Schema, unwrap } from "../api/client";
import { DownloadButton } from "../files/download-button";
import { filterQuery } from "../filters/query";
import { WorksheetButton } from "../filters/worksheet-button";
import { NewDeckForm } from "../memorize/new-deck";
import { useAction } from "../ui/action";
import { DeleteButton } from "../ui/delete-button";
import { DialogButton } from "../ui/dialog";
import { Field, Form, Toggle } from "../ui/form";
import { count } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { OwnSets } from "./own-sets";

interface Props {
  collection: Schema["Collection"];
  onChanged: () => void;
}

function DeckLosses({ collection }: { collection: string }) {
  const losses = useLoad(() =>
    unwrap(api.GET("/api/v1/collections/{collection}/decks", { params: { path: { collection } } })),
  );
  return (
    <Loaded from={losses}>
      {({ decks }) =>
        decks.map(({ name, size, lost }, place) => (
          <p key={place}>
            Your deck <strong>{name}</strong>{" "}
            {lost === size ? "will be emptied" : `will lose ${lost} of its ${size} puzzles`}.
          </p>
        ))
      }
    </Loaded>
  );
}

function OwnerControls({ collection: { id, name, shared }, onChanged }: Props) {
  const { run, error, busy } = useAction();
  const route = "/api/v1/collections/{collection}";
  const params = { path: { collection: String(id) } };
  const change = (body: { name?: string; shared?: boolean }) =>
    unwrap(api.PATCH(route, { params, body })).then(onChanged);
  return (
    <div class="row">
      <Toggle
        label="Shared"
        checked={busy ? !shared : shared}
        onChange={(shared) => run(() => change({ shared }))}
      />
      <DialogButton title={`Rename ${name}`} icon={Pencil}>
        {(close) => (
          <Form submit="Rename" onSubmit={(entries) => change({ name: entries.text("name") }).then(close)}>
            <Field label="Name" name="name" defaultValue={name} required maxLength={60} />
          </Form>
        )}
      </DialogButton>
      <DeleteButton
        name={name}
        consequence={
          shared
            ? "The collection goes, for you and for everyone else, and its puzzles leave their decks too."
            : "The collection goes, with its puzzles and the mistakes that you review from it."
        }
        onDelete={() => unwrap(api.DELETE(route, { params })).then(onChanged)}
      >
        <DeckLosses collection={String(id)} />
      </DeleteButton>
      <Notice error={error} />
    </div>
  );
}

function Collection({ collection, onChanged }: Props) {
  const { route } = useLocation();
  const { id, name, owner, mine, shared, puzzles } = collection;
  const query = filterQuery({ collection: id });
  const visibility = mine
    ? shared
      ? "everyone here can train on it"
      : "private"
    : `shared by ${owner ?? "this site"}`;
  return (
    <li class="stack tight">
      <div class="row spread">
        <div>
          <h3 class="user-text">{name}</h3>
          <p class="muted small">
            {count(puzzles, "puzzle")} · {visibility}
          </p>
        </div>
        {mine && <OwnerControls collection={collection} onChanged={onChanged} />}
      </div>
      <OwnSets collection={collection} />
      {puzzles > 0 && (
        <div class="fields">
          <a class="button" href={`/blitz${query}`}>
            <Zap /> Blitz
          </a>
          <DialogButton title="New deck" label="Memorize" icon={Layers}>
            {() => <NewDeckForm collection={collection} onMade={(deck) => route(`/memorize/${deck.id}`)} />}
          </DialogButton>
          <a class="button" href={`/puzzle${query}`}>
            <Lightbulb /> Practice
          </a>
          <WorksheetButton initial={{ collection: id }} />
          <DownloadButton name={name} source={{ collection: id }} />
        </div>
      )}
    </li>
  );
}

export function Collections({ collections, onChanged }: Schema["Collections"] & Pick<Props, "onChanged">) {
  if (collections.length === 0) return null;
  return (
    <Card title="Collections">
      <ul class="items">
        {collections.map((collection) => (
          <Collection key={collection.id} collection={collection} onChanged={onChanged} />
        ))}
      </ul>
    </Card>
  );
}
