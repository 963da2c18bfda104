import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useOptimistic, useTransition, type ReactElement } from 'react'
import { staffApi } from '~/admin/session/staff-api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { StarIcon } from '~/ui/icons'
import { toast } from '~/ui/toast'

type FeaturedStarProps = { product: StaffProductRow; onChanged: () => Promise<unknown> }

export function FeaturedStar({ product, onChanged }: FeaturedStarProps): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { id, name } = product
  const [isFeatured, showFeatured] = useOptimistic(product.featured)
  const [isSaving, startSaving] = useTransition()

  async function save(featured: boolean): Promise<void> {
    showFeatured(featured)
    try {
      await staffApi(`/api/staff/products/${id}`, { method: 'PATCH', body: { featured } })
      const outcome = featured ? 'featured' : 'unfeatured'
      toast({
        title: t(`products.toast.${outcome}`),
        description: t(`products.toast.${outcome}Hint`, { name }),
      })
      await onChanged()
    } catch (error) {
      toast({
        tone: 'danger',
        title: t('products.toast.updateFailed'),
        description: t('products.toast.updateFailedHint', { reason: errorMessage(error) }),
      })
    }
  }

  return (
    <IconButton
      label={t('products.featureOne', { name })}
      aria-pressed={isFeatured}
      color={isFeatured ? 'accent' : 'fg.muted'}
      onClick={() => isSaving || startSaving(() => save(!isFeatured))}
    >
      <StarIcon fill={isFeatured ? 'currentColor' : 'none'} />
    </IconButton>
  )
}
