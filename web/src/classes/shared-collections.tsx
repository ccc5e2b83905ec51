import { Share2, X } from "lucide-preact";
import { api, unwrap } from "../api/client";
import { wholeCollectionLink } from "../filters/query";
import { useAction } from "../ui/action";
import { DialogButton } from "../ui/dialog";
import { type Entries, Form, Select } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { IconButton, Notice } from "../ui/parts";
import { linkTo, rich, t } from "../words/words";
import type { ClassProps } from "./calls";

const route = "/api/v1/classes/{class}/collections/{collection}";

const ofShare = (id: number, collection: number | string) => ({
  params: { path: { class: `${id}`, collection: `${collection}` } },
});

function ShareForm({ group, onChange }: ClassProps) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  const share = (entries: Entries) =>
    unwrap(api.PUT(route, ofShare(group.id, entries.text("collection")))).then(onChange);
  return (
    <Loaded from={load}>
      {({ collections }) => {
        const own = collections.filter(
          ({ id, mine }) => mine && !group.collections.some((it) => it.id === id),
        );
        return own.length === 0 ? (
          <p>
            {rich("page.classes.shared_collections.no_other_collection_add", { link: linkTo("/import") })}
          </p>
        ) : (
          <Form submit={t("page.classes.shared_collections.share_with_the_class_button")} onSubmit={share}>
            <Select
              label={t("page.classes.shared_collections.collection_label")}
              name="collection"
              hint={t("page.classes.shared_collections.pupils_then_see_all_hint")}
            >
              {own.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Form>
        );
      }}
    </Loaded>
  );
}

export function SharedCollections({ group, onChange }: ClassProps) {
  const coaching = group.me.role === "coach";
  const { run, error } = useAction();
  const stop = (id: number) => run(() => unwrap(api.DELETE(route, ofShare(group.id, id))).then(onChange));
  if (!coaching && group.collections.length === 0) return null;
  const shareButton = (
    <DialogButton
      title={t("page.classes.shared_collections.share_a_collection_title")}
      label={t("page.classes.shared_collections.share_button")}
      icon={Share2}
    >
      {(close) => (
        <ShareForm
          group={group}
          onChange={() => {
            close();
            onChange();
          }}
        />
      )}
    </DialogButton>
  );
  return (
    <Card title={t("page.classes.shared_collections.collections_title")} actions={coaching && shareButton}>
      {group.collections.length === 0 && (
        <p class="muted">{t("page.classes.shared_collections.share_one_pupils_practise")}</p>
      )}
      {group.collections.map(({ id, name, puzzles }) => (
        <div key={id} class="row spread">
          <span class="user-text">
            <a href={wholeCollectionLink(id)}>{name}</a>{" "}
            <span class="muted small">{t("page.classes.shared_collections.puzzles_count", { puzzles })}</span>
          </span>
          {coaching && (
            <IconButton
              icon={X}
              label={t("page.classes.shared_collections.stop_sharing_name_button", { name })}
              onClick={() => stop(id)}
            />
          )}
        </div>
      ))}
      <Notice error={error} />
    </Card>
  );
}
