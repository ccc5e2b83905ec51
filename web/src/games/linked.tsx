import { api, type Schema, unwrap } from "../api/client";
import { useAction } from "../ui/action";
import { fromNow } from "../ui/format";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";
import { t } from "../words/words";

export function Linked({ accounts, onChanged }: Schema["LinkedAccounts"] & { onChanged: () => void }) {
  const { run, error } = useAction();
  if (accounts.length === 0) return null;
  const unlink = (id: number) =>
    unwrap(api.DELETE("/api/v1/me/accounts/{account}", { params: { path: { account: String(id) } } })).then(
      onChanged,
    );
  return (
    <Card title={t("page.games.linked.linked_accounts_title")}>
      <ul class="items">
        {accounts.map(({ id, source, asked_at: asked }) => (
          <li key={id} class="row spread">
            <div>
              <strong class="user-text">{source}</strong>
              <p class="muted small">
                {asked > 0
                  ? t("page.games.linked.last_fetched", { when: fromNow(asked) })
                  : t("page.games.linked.fetched_daily")}
              </p>
            </div>
            <button
              type="button"
              class="button"
              aria-label={t("page.games.linked.unlink_source_spoken", { source })}
              onClick={() => run(() => unlink(id))}
            >
              {t("page.games.linked.unlink_button")}
            </button>
          </li>
        ))}
      </ul>
      <Notice error={error} />
    </Card>
  );
}
