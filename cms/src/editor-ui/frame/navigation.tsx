import { NavGroup } from '@payloadcms/ui'
import { otherLocale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { can } from '@vitrina/shared/people/roles'
import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'
import { shopName } from '../../modules/settings/shop-name'
import { languageOf } from '../../platform/http/language'
import { LanguageButton, NavLink } from './nav-controls'
import { ShopMark } from './shop-mark'
import { WORD_TOOLS } from './word-tools'

export async function NavStart({ i18n, payload, user }: ServerProps): Promise<ReactNode> {
  const language = languageOf({ i18n })
  return (
    <>
      <a className="shop-brand" href="/cms">
        <ShopMark />
        {await shopName(payload)}
      </a>
      {can(user, 'wording') && (
        <NavGroup label={translate(language, 'panel.words')}>
          {WORD_TOOLS.map(({ href, title }) => (
            <NavLink key={href} href={href} label={translate(language, title)} />
          ))}
        </NavGroup>
      )}
    </>
  )
}

/** Plain anchors, since these pages belong to the storefront's server. */
export function NavEnd({ i18n, user }: ServerProps): ReactNode {
  const language = languageOf({ i18n })
  const sells = can(user, 'sales')
  return (
    <NavGroup label={translate(language, 'panel.elsewhere')}>
      <a className="nav__link" href={sells ? '/admin' : '/admin/security'}>
        {translate(language, sells ? 'panel.admin' : 'panel.security')}
      </a>
      <a className="nav__link" href="/">
        {translate(language, 'panel.shop')}
      </a>
      <LanguageButton
        language={otherLocale(language)}
        label={translate(language, 'panel.otherLanguage')}
      />
    </NavGroup>
  )
}
