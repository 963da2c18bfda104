import { lazy, Suspense, useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { SearchIcon } from '~/ui/icons'

const SearchDialog = lazy(() => import('./search-dialog'))

export function SearchButton(): ReactElement {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <IconButton label={t('search.title')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <SearchIcon size={22} />
      </IconButton>
      <Suspense>{isOpen && <SearchDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
