import { can, type Permission } from '@vitrina/shared/people/roles'
import { createContext, use, type PropsWithChildren, type ReactNode } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { ButtonAnchor, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import type { Person } from './use-session'

export const PersonContext = createContext<Person | null>(null)

function placeOf(person: Person | null): 'dashboard' | 'cms' | 'shop' {
  if (can(person, 'sales')) return 'dashboard'
  return can(person, 'backOffice') ? 'cms' : 'shop'
}

/** Points someone with no use for a screen to where their work is. */
function Elsewhere(): ReactNode {
  const t = useT()
  const place = placeOf(use(PersonContext))
  const title = t(`admin.elsewhere.${place}`)
  return (
    <EmptyState headingAs="h1" title={title} description={t(`admin.elsewhere.${place}Hint`)}>
      <PageMeta title={title} noIndex />
      {place === 'dashboard' && <ButtonLink to="/admin">{t('admin.openDashboard')}</ButtonLink>}
      {place === 'cms' && <ButtonAnchor href="/cms">{t('admin.openCms')}</ButtonAnchor>}
      {place === 'shop' && <ButtonLink to="/">{t('admin.viewStore')}</ButtonLink>}
    </EmptyState>
  )
}

export function Allowed({ to, children }: PropsWithChildren<{ to: Permission }>): ReactNode {
  return can(use(PersonContext), to) ? children : <Elsewhere />
}
