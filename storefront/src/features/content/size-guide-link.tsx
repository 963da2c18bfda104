import { lazy, Suspense, useState, type ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'

const SizeGuideDialog = lazy(() => import('./size-guide-dialog'))

/** `category` is a slug. A category without a guide shows nothing. */
export function SizeGuideLink({ category }: { category: string }): ReactElement | null {
  const t = useT()
  const [isOpen, setOpen] = useState(false)
  if (!useSite()?.categoriesWithSizeGuide.includes(category)) return null

  return (
    <>
      <Button variant="link" px="0" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('sizeGuide.title')}
      </Button>
      <Suspense>
        {isOpen && <SizeGuideDialog category={category} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  )
}
