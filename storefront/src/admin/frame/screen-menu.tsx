import { chakra, Grid } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { NavLink, useLocation } from 'react-router-dom'
import { usePrefetch } from '~/lib/use-prefetch'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { ChevronDownIcon } from '~/ui/icons'
import { useRemembered } from '../ui/use-remembered'
import { FOLDS, isShowing, type Fold, type Screen } from './screens'
import type { CountAt } from './waiting-count'

const ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: '3',
  minH: { base: 'touch', lg: '9' },
  px: '3',
  borderRadius: 'md',
  fontSize: 'sm',
  fontWeight: 'medium',
  '&:hover:not([aria-current])': { bg: 'bg.muted' },
}

const ScreenLink = chakra(NavLink, {
  base: { ...ROW, '&[aria-current]': { bg: 'bg.inverted', color: 'fg.inverted' } },
})

const Summary = chakra('summary', {
  base: {
    ...ROW,
    justifyContent: 'space-between',
    color: 'fg.muted',
    cursor: 'pointer',
    '&::-webkit-details-marker': { display: 'none' },
    '&:is([open] > *) > svg': { transform: 'rotate(180deg)' },
  },
})

type LinksProps = { screens: Screen[]; countAt?: CountAt }

function Links({ screens, countAt }: LinksProps): ReactElement {
  const t = useT()
  const prefetch = usePrefetch()
  return (
    <Grid templateColumns={{ base: '1fr 1fr', lg: '1fr' }} gap="0.5">
      {screens.map((screen) => {
        const { path, name, Icon } = screen
        const count = countAt?.(screen) ?? 0
        return (
          <ScreenLink key={path} to={path} end={path === '/admin'} prefetch={prefetch}>
            <Icon />
            {t(`screen.${name}`)}
            {count > 0 && (
              <Badge tone="info" px="1.5" py="0">
                {' '}
                {count}
              </Badge>
            )}
          </ScreenLink>
        )
      })}
    </Grid>
  )
}

const FOLD_STATES = ['closed', 'open'] as const

/** It stays as this device left it, and opens for a screen of its own. */
function Folded({ fold, screens }: { fold: Fold; screens: Screen[] }): ReactElement {
  const t = useT()
  const { pathname } = useLocation()
  const [kept, keep] = useRemembered(`menu-${fold}`, FOLD_STATES)
  const [closedAt, setClosedAt] = useState<string>()
  const isCurrent = screens.some((screen) => isShowing(screen, pathname))
  const isOpen = kept === 'open' || (isCurrent && closedAt !== pathname)
  return (
    <details open={isOpen}>
      <Summary
        onClick={(event) => {
          event.preventDefault()
          keep(isOpen ? 'closed' : 'open')
          setClosedAt(pathname)
        }}
      >
        {t(`admin.fold.${fold}`)}
        <ChevronDownIcon size={16} />
      </Summary>
      <Links screens={screens} />
    </details>
  )
}

/** The daily screens, and under them the occasional ones, folded by subject. */
export function ScreenMenu({ screens, countAt }: LinksProps): ReactElement | null {
  const t = useT()
  if (screens.length === 0) return null
  const at = (...places: Screen['place'][]): Screen[] =>
    screens.filter(({ place }) => places.includes(place))
  return (
    <nav aria-label={t('admin.screens')}>
      <Links screens={at('tabs', 'top')} countAt={countAt} />
      <Grid gap="0.5" mt="2" pt="2" borderTopWidth="1px">
        {FOLDS.filter((fold) => at(fold).length > 0).map((fold) => (
          <Folded key={fold} fold={fold} screens={at(fold)} />
        ))}
      </Grid>
    </nav>
  )
}
