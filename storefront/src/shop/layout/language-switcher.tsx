import { Box } from '@chakra-ui/react'
import { LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useChangeLocale } from '~/lib/use-change-locale'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { CheckIcon, GlobeIcon } from '~/ui/icons'

export function LanguageSwitcher(): ReactElement {
  const t = useT()
  const current = useLocale()
  const changeLocale = useChangeLocale()
  const [isOpen, setOpen] = useState(false)
  const root = useRef<HTMLDivElement>(null)
  const toggle = useRef<HTMLButtonElement>(null)
  const code = current.toUpperCase()

  useEffect(() => {
    if (!isOpen) return
    const listening = new AbortController()
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !root.current?.contains(target)) setOpen(false)
    }
    document.addEventListener('pointerdown', closeIfOutside, { signal: listening.signal })
    document.addEventListener('focusin', closeIfOutside, { signal: listening.signal })
    return () => listening.abort()
  }, [isOpen])

  function close(): void {
    setOpen(false)
    toggle.current?.focus()
  }

  function choose(locale: Locale): void {
    close()
    changeLocale(locale)
  }

  return (
    <Box ref={root} position="relative" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Button
        ref={toggle}
        variant="ghost"
        px="2.5"
        gap="1.5"
        borderRadius="full"
        aria-label={t('layout.language', { code })}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <GlobeIcon />
        {code}
      </Button>
      {isOpen && (
        <Box
          position="absolute"
          top="100%"
          right="0"
          w="40"
          mt="1"
          p="1.5"
          bg="bg.panel"
          borderWidth="1px"
          borderRadius="lg"
          boxShadow="raised"
        >
          {LOCALES.map((locale) => (
            <Button
              key={locale}
              lang={locale}
              variant="ghost"
              justifyContent="space-between"
              w="full"
              px="3"
              aria-current={locale === current}
              onClick={() => choose(locale)}
            >
              {t(`layout.language.${locale}`)}
              {locale === current && <CheckIcon size={16} />}
            </Button>
          ))}
        </Box>
      )}
    </Box>
  )
}
