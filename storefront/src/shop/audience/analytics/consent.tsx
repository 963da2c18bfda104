import { chakra } from '@chakra-ui/react'
import { ANALYTICS_VENDORS, type AnalyticsIds } from '@vitrina/shared/settings/analytics-ids'
import {
  useEffect,
  useRef,
  useSyncExternalStore,
  type PropsWithChildren,
  type ReactElement,
} from 'react'
import { useIntl } from 'react-intl'
import { useLocation } from 'react-router-dom'
import { useLocalStore } from '~/lib/local-store'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { consentStore } from './consent-store'
import { isPrivateAddress } from './private-addresses'
import { useReporting } from './use-reporting'
import { VENDORS } from './vendors'

// Outside React, since a tap that was kept until the scripts came gets here before the component.
let isAskedAgain = false
const listeners = new Set<() => void>()

export function askAgain(isAsked = true): void {
  isAskedAgain = isAsked
  listeners.forEach((listener) => listener())
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Sticky, not fixed: the page's end makes room for it, so anything can be scrolled clear of it. */
const Bar = chakra('section', {
  base: {
    position: 'sticky',
    bottom: '0',
    zIndex: 'sticky',
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'center',
    columnGap: '6',
    rowGap: '2',
    px: '4',
    py: '3',
    bg: 'bg.panel',
    borderTopWidth: '1px',
    fontSize: { base: 'xs', md: 'sm' },
    outline: 'none',
    _print: { display: 'none' },
  },
})

/** Keeps what takes the focus from ending up behind the notice. */
const CLEAR_OF_NOTICE = 'html{scroll-padding-bottom:9rem}'

type NoticeProps = PropsWithChildren<{
  inert?: boolean
  takesFocus: boolean
  onAnswer: (agrees: boolean) => void
}>

function Notice({ inert, takesFocus, onAnswer, children }: NoticeProps): ReactElement {
  const t = useT()
  const bar = useRef<HTMLElement>(null)
  useEffect(() => {
    if (!takesFocus) return undefined
    const opener = document.activeElement as HTMLElement | null
    bar.current?.focus()
    return () => opener?.focus({ preventScroll: true })
  }, [takesFocus])

  return (
    <Bar ref={bar} aria-label={t('consent.title')} tabIndex={-1} inert={inert}>
      <style>{CLEAR_OF_NOTICE}</style>
      <p>
        {children} <TextLink to="/pages/privacy-policy">{t('consent.policy')}</TextLink>
      </p>
      <chakra.div
        display="grid"
        gridTemplateColumns="1fr 1fr"
        gap="2"
        w={{ base: 'full', sm: 'auto' }}
      >
        <Button variant="outline" size="sm" onClick={() => onAnswer(false)}>
          {t('consent.decline')}
        </Button>
        <Button variant="outline" size="sm" onClick={() => onAnswer(true)}>
          {t('consent.accept')}
        </Button>
      </chakra.div>
    </Bar>
  )
}

/** Asks until the shopper has answered for every vendor, and reports to those that they accepted. */
export function AskAndReport({ ids, inert }: { ids: AnalyticsIds; inert?: boolean }): ReactElement {
  const t = useT()
  const intl = useIntl()
  const { pathname, search } = useLocation()
  const answers = useLocalStore(consentStore)
  const isReopened = useSyncExternalStore(subscribe, () => isAskedAgain)
  const vendors = ANALYTICS_VENDORS.filter((vendor) => ids[vendor])
  const isAnswered = vendors.every((vendor) => vendor in answers)
  useReporting(ids)

  function answer(agrees: boolean): void {
    consentStore.set(Object.fromEntries(vendors.map((vendor) => [vendor, agrees])))
    askAgain(false)
  }

  const names = intl.formatList(vendors.map((vendor) => VENDORS[vendor].title))
  const agreed = String(vendors.every((vendor) => answers[vendor]))
  return (
    <>
      {/* Or a page opened in a new tab from an order's would have that address as its referrer. */}
      <meta name="referrer" content="strict-origin" />
      {(isReopened || (!isAnswered && !isPrivateAddress(pathname + search))) && (
        <Notice inert={inert} takesFocus={isReopened} onAnswer={answer}>
          {t('consent.question', { vendors: names })}
          {isAnswered && ` ${t('consent.current', { agreed })}`}
        </Notice>
      )}
    </>
  )
}
