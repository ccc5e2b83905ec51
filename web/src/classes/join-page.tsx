import { useLocation } from "preact-iso/router";
import { askForAccount, mayRegister } from "../account/sign-in";
import { api, unwrap } from "../api/client";
import { me } from "../state/me";
import { Form } from "../ui/form";
import { listed } from "../ui/format";
import { Loaded, useLoad } from "../ui/load";
import { Card, Page } from "../ui/page";
import { t } from "../words/words";
import { WhatCoachesSee } from "./disclosure";

export function JoinPage({ code }: { code: string }) {
  const { route, path } = useLocation();
  const invitation = useLoad(() =>
    unwrap(api.GET("/api/v1/invitations/{code}", { params: { path: { code } } })),
  );
  async function join() {
    const { id } = await unwrap(api.POST("/api/v1/classes/join", { body: { code } }));
    route(`/classes/${id}`, true);
  }
  const back = `?next=${encodeURIComponent(path)}`;
  return (
    <Page title={t("page.classes.join.join_a_class_title")} width="form">
      <Loaded from={invitation}>
        {({ id, name, coaches, role }) => (
          <Card title={name}>
            <p class="user-text">
              {t("page.classes.join.coaches_will_see", { names: listed(coaches), coaches: coaches.length })}
            </p>
            <WhatCoachesSee />
            {role && (
              <a class="button primary" href={`/classes/${id}`}>
                {t("page.classes.join.class_open_button")}
              </a>
            )}
            {!role && !me().guest && <Form submit={t("page.classes.join.join_button")} onSubmit={join} />}
            {me().guest && !mayRegister() && <p>{askForAccount}</p>}
            {me().guest && (
              <div class="row">
                {mayRegister() && (
                  <a class="button primary" href={`/register${back}`}>
                    {t("page.classes.join.register_to_join_button")}
                  </a>
                )}
                <a class="button" href={`/login${back}`}>
                  {t("page.classes.join.i_have_an_account_button")}
                </a>
              </div>
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
