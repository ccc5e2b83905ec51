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
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";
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
        label={t("page.games.collections.shared_label")}
        checked={busy ? !shared : shared}
        onChange={(shared) => run(() => change({ shared }))}
      />
      <DialogButton title={t("page.games.collections.rename_name_title", { name })} icon={Pencil}>
        {(close) => (
          <Form
            submit={t("page.games.collections.rename_button")}
            onSubmit={(entries) => change({ name: entries.text("name") }).then(close)}
          >
            <Field
              label={t("page.games.collections.name_label")}
              name="name"
              defaultValue={name}
              required
              maxLength={60}
            />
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
  const ownAudience = shared
    ? t("page.games.collections.shared_by_you")
    : t("page.games.collections.private");
  const sharer = owner
    ? t("page.games.collections.shared_by", { owner })
    : t("page.games.collections.shared_by_site");
  return (
    <li class="stack tight">
      <div class="row spread">
        <div>
          <h3 class="user-text">{name}</h3>
          <p class="muted small">
            {t("page.games.collections.puzzles_count", { puzzles })} · {mine ? ownAudience : sharer}
          </p>
        </div>
        {mine && <OwnerControls collection={collection} onChanged={onChanged} />}
      </div>
      <OwnSets collection={collection} />
      {puzzles > 0 && (
        <div class="fields">
          <a class="button" href={`/blitz${query}`}>
            <Zap /> {t("page.games.collections.blitz_button")}
          </a>
          <DialogButton
            title={t("page.games.collections.new_deck_title")}
            label={t("page.games.collections.memorize_button")}
            icon={Layers}
          >
            {() => <NewDeckForm collection={collection} onMade={(deck) => route(`/memorize/${deck.id}`)} />}
          </DialogButton>
          <a class="button" href={`/puzzle${query}`}>
            <Lightbulb /> {t("page.games.collections.practice_button")}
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
    <Card title={t("page.games.collections.collections_title")}>
      <ul class="items">
        {collections.map((collection) => (
          <Collection key={collection.id} collection={collection} onChanged={onChanged} />
        ))}
      </ul>
    </Card>
  );
}
