import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { TextLink } from './text-link'

type BreadcrumbProps = { trail: { label: string; to: string }[]; current: string }

export function Breadcrumb({ trail, current }: BreadcrumbProps): ReactElement {
  const t = useT()
  return (
    <nav aria-label={t('product.breadcrumb')}>
      <chakra.ol
        display="flex"
        alignItems="center"
        color="fg.muted"
        fontSize={{ base: 'xs', md: 'sm' }}
      >
        {trail.map(({ label, to }) => (
          <chakra.li
            key={to}
            display="flex"
            alignItems="center"
            flexShrink={0}
            maxW="45%"
            _after={{ content: '"/" / ""', px: '2' }}
          >
            <TextLink to={to} variant="quiet" py="3" truncate>
              {label}
            </TextLink>
          </chakra.li>
        ))}
        <chakra.li aria-current="page" color="fg" truncate>
          {current}
        </chakra.li>
      </chakra.ol>
    </nav>
  )
}
