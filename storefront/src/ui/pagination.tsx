import { Box } from '@chakra-ui/react'
import { Fragment, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { ButtonLink } from './button'
import { ChevronLeftIcon, ChevronRightIcon } from './icons'

type PaginationProps = { page: number; pages: number; pathOf: (page: number) => string }

export function Pagination({ page, pages, pathOf }: PaginationProps): ReactElement | null {
  const t = useT()
  if (pages < 2) return null
  const shown = [...new Set([1, page - 1, page, page + 1, pages])].filter(
    (each) => each >= 1 && each <= pages,
  )

  return (
    <Box
      as="nav"
      aria-label={t('common.pages')}
      display="flex"
      alignItems="center"
      justifyContent="center"
      gap={{ sm: '1' }}
      mt="12"
    >
      {page > 1 && (
        <ButtonLink
          to={pathOf(page - 1)}
          rel="prev"
          variant="ghost"
          size="icon"
          aria-label={t('common.previousPage')}
        >
          <ChevronLeftIcon />
        </ButtonLink>
      )}
      {shown.map((each) => (
        <Fragment key={each}>
          {each > 1 && !shown.includes(each - 1) && <span aria-hidden>…</span>}
          <ButtonLink
            to={pathOf(each)}
            variant={each === page ? 'solid' : 'ghost'}
            size="icon"
            aria-label={t('common.page', { page: each })}
            aria-current={each === page ? 'page' : undefined}
          >
            {each}
          </ButtonLink>
        </Fragment>
      ))}
      {page < pages && (
        <ButtonLink
          to={pathOf(page + 1)}
          rel="next"
          variant="ghost"
          size="icon"
          aria-label={t('common.nextPage')}
        >
          <ChevronRightIcon />
        </ButtonLink>
      )}
    </Box>
  )
}
