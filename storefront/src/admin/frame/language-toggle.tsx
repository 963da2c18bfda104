import { otherLocale } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { useChangeLocale } from '~/lib/use-change-locale'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button, type ButtonProps } from '~/ui/button'
import { GlobeIcon } from '~/ui/icons'

export function LanguageToggle(props: ButtonProps): ReactElement {
  const t = useT()
  const other = otherLocale(useLocale())
  const changeLocale = useChangeLocale()
  return (
    <Button variant="ghost" px="3" lang={other} onClick={() => changeLocale(other)} {...props}>
      <GlobeIcon />
      {t(`layout.language.${other}`)}
    </Button>
  )
}
