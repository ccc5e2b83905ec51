import { api, type Schema, unwrap } from "../api/client";
import { useAction } from "../ui/action";
import { fromNow } from "../ui/format";
import { Card } from "../ui/page";
import { Notice } from "../ui/parts";

export function Linked({ accounts, onChanged }: Schema["LinkedAccounts"] & { onChanged: () => void }) {
  const { run, error } = useAction();
  if (accounts.length === 0) return null;
  const unlink = (id: number) =>
    unwrap(api.DELETE("/api/v1/me/accounts/{account}", { params: { path: { account: String(id) } } })).then(
      onChanged,
    );
  return (
    <Card title="Linked accounts">
      <ul class="items">
        {accounts.map(({ id, source, asked_at: asked }) => (
          <li key={id} class="row spread">
            <div>
              <strong class="user-text">{source}</strong>
              <p class="muted small">Fetched daily{asked > 0 && `; last ${fromNow(asked)}`}.</p>
            </div>
            <button
              type="button"
              class="button"
              aria-label={`Unlink ${source}`}
              onClick={() => run(() => unlink(id))}
            >
              Unlink
            </button>
          </li>
        ))}
      </ul>
      <Notice error={error} />
    </Card>
  );
}
