import { chakra } from '@chakra-ui/react'
import { STAFF_EVENTS_PATH } from '@vitrina/shared/platform/event-streams'
import { useEffect, useState, type ReactElement } from 'react'
import { useSWRConfig } from 'swr'
import { api } from '~/lib/api'
import { keepListening } from '~/lib/keep-listening'
import { useT } from '~/lib/use-t'
import { SESSION_PATH } from '../session/use-session'
import { isSigningOut } from '../session/use-sign-out'
import { tellScreens } from './live'

// It takes no room, since pushing the page down would move a button from under a finger.
const Edge = chakra('div', {
  base: {
    position: { base: 'sticky', lg: 'fixed' },
    top: '0',
    insetStart: { base: '0', lg: '15rem' },
    insetEnd: '0',
    zIndex: '3',
    h: '0',
  },
})

const Notice = chakra('p', {
  base: {
    px: '4',
    py: '1',
    bg: 'bg.inverted',
    color: 'fg.inverted',
    fontSize: 'xs',
    fontWeight: 'medium',
    textAlign: 'center',
    pointerEvents: 'none',
    _print: { display: 'none' },
  },
})

/** Holds the tab's one stream, and says when it is down. */
export function LiveUpdates(): ReactElement {
  const t = useT()
  const { mutate } = useSWRConfig()
  const [isDown, setDown] = useState(false)

  useEffect(() => {
    // Not SWR's own revalidation, whose retries would pile up through an outage.
    function checkSignIn(): void {
      if (isSigningOut()) return
      api(SESSION_PATH).then(
        (session) => mutate(SESSION_PATH, session, { revalidate: false }),
        () => undefined,
      )
    }
    return keepListening(STAFF_EVENTS_PATH, {
      onReady() {
        setDown(false)
        checkSignIn()
        tellScreens()
      },
      onChange: tellScreens,
      onDown: () => setDown(true),
      onRefused: checkSignIn,
    })
  }, [mutate])

  return <Edge aria-live="polite">{isDown && <Notice>{t('admin.offline')}</Notice>}</Edge>
}
