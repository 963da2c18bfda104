import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter, SetStepNav } from '@payloadcms/ui'
import { messagesIn } from '@vitrina/shared/i18n/catalogs'
import { panelMessages } from '@vitrina/shared/i18n/cms/panel'
import { can } from '@vitrina/shared/people/roles'
import { redirect } from 'next/navigation'
import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { listWording } from '../../modules/localization/wording/edit-wording'
import { languageOf } from '../../platform/http/language'
import type { Labels } from './labels'
import { WordingList } from './wording-list'
import './wording.css'

export async function WordingView(props: AdminViewServerProps): Promise<ReactNode> {
  const { req, permissions, visibleEntities } = props.initPageResult
  // Payload leaves its custom views open to anyone.
  if (!req.user) redirect('/admin/login?next=/cms/wording')
  if (!can(req.user, 'wording')) redirect('/cms')

  const labels = messagesIn(languageOf(req), panelMessages) as Labels
  const frame = { req, permissions, visibleEntities, payload: req.payload, user: req.user }
  return (
    <DefaultTemplate {...frame} i18n={req.i18n} locale={props.initPageResult.locale}>
      <SetStepNav nav={[{ label: labels['panel.wording'] }]} />
      <Gutter className="wording__screen">
        <h1>{labels['panel.wording']}</h1>
        <p className="shop-muted">{labels['panel.wordingHint']}</p>
        <WordingList
          stored={await listWording(req)}
          firstSearch={String(props.searchParams?.q ?? '')}
          labels={labels}
        />
      </Gutter>
    </DefaultTemplate>
  )
}
