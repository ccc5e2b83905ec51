import { Layers, Lightbulb, Pencil, Zap } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { Schema } from "../api/client";
import { DownloadButton } from "../files/download-button";
import { MendButton } from "../files/mend-button";
import { filterQuery } from "../filters/query";
import { WorksheetButton } from "../filters/worksheet-button";
import { NewDeckForm } from "../memorize/new-deck";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { Field, Form, Toggle } from "../ui/form";
import { count } from "../ui/format";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { type CollectionChange, changeCollection } from "./calls";
import { DeleteCollectionButton } from "./delete-collection";
import { OwnSets } from "./own-sets";

interface Props {
  collection: Schema["Collection"];
  onChanged: () => void;
}

function OwnerControls({ collection, onChanged }: Props) {
  const { id, name, shared } = collection;
  const { run, error, busy } = useAction();
  const change = (body: CollectionChange) => changeCollection(id, body).then(onChanged);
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
      <DeleteCollectionButton collection={collection} onDeleted={onChanged} />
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
      ? "anybody here can open it, under Shared collections"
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
          {mine && <MendButton collection={collection} onMended={onChanged} />}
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
