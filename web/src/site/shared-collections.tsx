import { EyeOff, LibraryBig } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type Schema, unwrap } from "../api/client";
import { wholeCollectionLink } from "../filters/query";
import { changeCollection } from "../games/calls";
import { DialogButton } from "../ui/dialog";
import { Form } from "../ui/form";
import { Loaded, useLoad } from "../ui/load";
import { Card } from "../ui/page";
import { sentences, t } from "../words/words";

interface Props {
  collection: Schema["Collection"];
  onChanged: () => void;
}

function SharedCollection({ collection: { id, name, owner, mine, puzzles }, onChanged }: Props) {
  const [taken, setTaken] = useState(false);
  const take = () => changeCollection(id, { add_to_library: true }).then(() => setTaken(true));
  const unshare = () => changeCollection(id, { shared: false });
  const told = !mine && t("page.site.shared_collections.its_owner_is_told");
  return (
    <li class="stack tight">
      <p class="user-text">
        <a href={wholeCollectionLink(id)}>{name}</a>{" "}
        <span class="muted small">
          {t("page.site.shared_collections.puzzles_count", { puzzles })} ·{" "}
          {t("page.site.shared_collections.shared_by", { owner })}
        </span>
      </p>
      <div class="row">
        <DialogButton
          title={t("page.site.shared_collections.add_name_library_title", { name })}
          label={t("page.site.shared_collections.add_to_the_library_button")}
          icon={LibraryBig}
        >
          {(close) => (
            <Form
              submit={t("page.site.shared_collections.add_button")}
              onSubmit={() => take().then(close).then(onChanged)}
            >
              <p class="user-text">
                {sentences(
                  t("page.site.shared_collections.puzzles_drawn_everybody_rated", { puzzles }),
                  told,
                )}
              </p>
            </Form>
          )}
        </DialogButton>
        <DialogButton
          title={t("page.site.shared_collections.unshare_name_title", { name })}
          label={t("page.site.shared_collections.unshare_button")}
          icon={EyeOff}
        >
          {(close) => (
            <Form
              submit={t("page.site.shared_collections.stop_sharing_it_button")}
              dangerous
              onSubmit={() => unshare().then(close).then(onChanged)}
            >
              <p class="user-text">
                {sentences(t("page.site.shared_collections.owner_keeps_do_classes"), told)}
              </p>
            </Form>
          )}
        </DialogButton>
      </div>
      {taken && (
        <p class="notice" data-tone="good" role="status">
          {t("page.site.shared_collections.puzzles_library")}
        </p>
      )}
    </li>
  );
}

/** What members share with the whole site, for an administrator to take up or take down. */
export function SharedCollections({ onChanged }: Pick<Props, "onChanged">) {
  const load = useLoad(() => unwrap(api.GET("/api/v1/collections")));
  function changed() {
    load.reload();
    onChanged();
  }
  return (
    <Card title={t("page.site.shared_collections.shared_by_members_title")}>
      <p class="muted small">{t("page.site.shared_collections.anybody_open_these_but")}</p>
      <Loaded from={load}>
        {({ collections }) => {
          const shared = collections.filter(({ shared, owner }) => shared && owner !== null);
          return shared.length === 0 ? (
            <p>{t("page.site.shared_collections.no_member_shares_collection")}</p>
          ) : (
            <ul class="items">
              {shared.map((collection) => (
                <SharedCollection key={collection.id} collection={collection} onChanged={changed} />
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}
