import {
  BRAND_COLORS,
  BRAND_MARKS,
  isSameColors,
  parseColor,
  type BrandColor,
  type BrandColors,
  type BrandMark,
  type BrandView,
} from '@vitrina/shared/content/brand'
import { useState } from 'react'
import { useRevalidator } from 'react-router-dom'
import type { PhotoDraft } from '~/admin/catalog/product-form/product-draft'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'

/** Only these are sent, so that a screen left open undoes nobody's work. Colours are as typed. */
export type BrandChanges = Partial<
  Pick<BrandView, 'fonts' | 'corners' | 'ratio'> &
    BrandColors &
    Record<BrandMark, PhotoDraft | null>
>

export interface BrandForm {
  /** As it would be once saved. A colour that is half typed is still the saved one. */
  brand: BrandView
  typed: (name: BrandColor) => string
  /** The colours that the last try to save could not read. */
  unreadable: BrandColor[]
  /** The last try to save found other colours than the preview had. */
  wasOvertaken: boolean
  hasChanges: boolean
  change: (changes: BrandChanges) => void
  discard: () => void
  save: () => void
  isSaving: boolean
  failure: unknown
}

function withChanges(saved: BrandView, changes: BrandChanges): BrandView {
  const { fonts = saved.fonts, corners = saved.corners, ratio = saved.ratio } = changes
  const brand = { ...saved, fonts, corners, ratio, colors: { ...saved.colors } }
  for (const name of BRAND_COLORS)
    brand.colors[name] = parseColor(changes[name] ?? '') ?? saved.colors[name]
  for (const mark of BRAND_MARKS) if (mark in changes) brand[mark] = changes[mark]?.picture ?? null
  return brand
}

function toBody({ background, ink, accent, logo, icon, ...choices }: BrandChanges): object {
  return {
    ...choices,
    colors: { background, ink, accent },
    logo: logo && logo.image,
    icon: icon && icon.image,
  }
}

export function useBrandForm(
  saved: BrandView,
  reload: () => Promise<BrandView | undefined>,
): BrandForm {
  const t = useT()
  const { revalidate } = useRevalidator()
  const [changes, setChanges] = useState<BrandChanges>({})
  const [hasTried, setTried] = useState(false)
  const [wasOvertaken, setOvertaken] = useState(false)
  const brand = withChanges(saved, changes)
  const typed = (name: BrandColor): string => changes[name] ?? saved.colors[name]
  const unreadable = BRAND_COLORS.filter((name) => !parseColor(typed(name)))

  const { send, isBusy, failure, reset } = useSend(async (api: Api) => {
    // The three colours work together, so a mix of two people's must be seen first.
    const latest = BRAND_COLORS.some((name) => name in changes) && (await reload())
    const isOvertaken =
      !!latest && ![saved, brand].some(({ colors }) => isSameColors(colors, latest.colors))
    setOvertaken(isOvertaken)
    if (isOvertaken) return
    await api('/api/globals/brand?depth=0', { body: toBody(changes) })
    // The root's loader gives this very page its look.
    await Promise.all([reload(), revalidate()])
    setChanges((latest) => (latest === changes ? {} : latest))
    toast({ tone: 'success', title: t('brand.saved') })
  })

  return {
    brand,
    typed,
    unreadable: hasTried ? unreadable : [],
    wasOvertaken,
    hasChanges: unreadable.length > 0 || JSON.stringify(brand) !== JSON.stringify(saved),
    change: (more) => setChanges((earlier) => ({ ...earlier, ...more })),
    discard() {
      setChanges({})
      setOvertaken(false)
      reset()
    },
    save() {
      setTried(unreadable.length > 0)
      if (unreadable.length === 0) void send()
    },
    isSaving: isBusy,
    failure,
  }
}
