import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter, SetStepNav } from '@payloadcms/ui'
import { messagesIn } from '@vitrina/shared/i18n/catalogs'
import { deskMessages } from '@vitrina/shared/i18n/cms/desk'
import { translationFileMessages } from '@vitrina/shared/i18n/cms/translation-files'
import { DEFAULT_LOCALE, otherLocale } from '@vitrina/shared/i18n/locales'
import { can } from '@vitrina/shared/people/roles'
import { redirect } from 'next/navigation'
import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { unitFilterSchema } from '../../modules/localization/texts/desk-schemas'
import type { UnitFilter } from '../../modules/localization/texts/unit'
import { languageOf, say } from '../../platform/http/language'
import { SayProvider } from '../lib/use-say'
import { Desk } from './desk'
import './desk.css'
import './desk-row.css'

const FIRST_FILTER: UnitFilter = { target: otherLocale(DEFAULT_LOCALE), status: 'pending' }

export function DeskView({ initPageResult, searchParams }: AdminViewServerProps): ReactNode {
  const { req, locale, permissions, visibleEntities } = initPageResult
  // Payload leaves its custom views open to anyone.
  if (!req.user) redirect('/admin/login?next=/cms/translations')
  if (!can(req.user, 'wording')) redirect('/cms')

  const language = languageOf(req)
  const { i18n, payload, user } = req
  return (
    <DefaultTemplate {...{ i18n, locale, payload, permissions, req, user, visibleEntities }}>
      <SetStepNav nav={[{ label: say(req, 'desk.title') }]} />
      <Gutter>
        <main className="desk">
          <h1>{say(req, 'desk.title')}</h1>
          <p className="shop-muted">{say(req, 'desk.intro')}</p>
          <SayProvider
            language={language}
            messages={messagesIn(language, { ...deskMessages, ...translationFileMessages })}
          >
            <Desk firstFilter={unitFilterSchema.safeParse(searchParams).data ?? FIRST_FILTER} />
          </SayProvider>
        </main>
      </Gutter>
    </DefaultTemplate>
  )
}
