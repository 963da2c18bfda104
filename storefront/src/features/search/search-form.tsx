import { chakra } from '@chakra-ui/react'
import { MAX_QUERY_LENGTH } from '@vitrina/shared/discovery/search-terms'
import type { ReactElement } from 'react'
import { Form } from 'react-router'
import { useLocalePath } from '~/lib/locale-link'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Input } from '~/ui/text-field'

const Row = chakra(Form, { base: { display: 'flex', gap: '2', w: { base: 'full', md: 'sm' } } })

/** The results page's own field, which works before any script has loaded. */
export function SearchForm({ q }: { q: string }): ReactElement {
  const t = useT()
  const localePath = useLocalePath()
  return (
    <Row role="search" action={localePath('/search')}>
      <Input
        key={q}
        type="search"
        name="q"
        defaultValue={q}
        maxLength={MAX_QUERY_LENGTH}
        aria-label={t('search.label')}
        placeholder={t('search.placeholder')}
      />
      <Button type="submit" flexShrink={0}>
        {t('search.title')}
      </Button>
    </Row>
  )
}
