import { LOCALES } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useChangeLocale } from '~/lib/use-change-locale'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { CheckIcon, GlobeIcon } from '~/ui/icons'
import { Dropdown } from './dropdown'

export function LanguageSwitcher(): ReactElement {
  const t = useT()
  const current = useLocale()
  const changeLocale = useChangeLocale()
  const code = current.toUpperCase()

  const button = {
    px: '2.5',
    gap: '1.5',
    borderRadius: 'pill',
    'aria-label': t('layout.language', { code }),
    children: (
      <>
        <GlobeIcon />
        {code}
      </>
    ),
  }

  return (
    <Dropdown button={button} right="0" w="40">
      {(close) =>
        LOCALES.map((locale) => (
          <Button
            key={locale}
            lang={locale}
            variant="ghost"
            justifyContent="space-between"
            w="full"
            px="3"
            aria-current={locale === current}
            onClick={() => {
              close()
              changeLocale(locale)
            }}
          >
            {t(`layout.language.${locale}`)}
            {locale === current && <CheckIcon size={16} />}
          </Button>
        ))
      }
    </Dropdown>
  )
}
