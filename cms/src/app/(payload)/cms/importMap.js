import { ProductCell as ProductCell_6577d72383143072f0d2fc411f7c8171 } from '../../../editor-ui/fields/product-cells'
import { LowestPriceCell as LowestPriceCell_6577d72383143072f0d2fc411f7c8171 } from '../../../editor-ui/fields/product-cells'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlockquoteFeatureClient as BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnderlineFeatureClient as UnderlineFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { PesosCell as PesosCell_fbd1e25b53e33ed49b960ae24084320d } from '../../../editor-ui/fields/pesos-cell'
import { PesosField as PesosField_75d706661ef01f2815e849cc738c23e6 } from '../../../editor-ui/fields/pesos-field'
import { CopiedVariants as CopiedVariants_ea505301f0262bd567c36af5c60eacdb } from '../../../editor-ui/fields/copied-variants'
import { OpenedDocument as OpenedDocument_702c11926c36d3676fe51bd64353191c } from '../../../editor-ui/fields/opened-document'
import { LanguageGuard as LanguageGuard_d76214920e12b19cb28be16709322cd0 } from '../../../editor-ui/languages/language-guard'
import { PreferencesInAdvance as PreferencesInAdvance_cc181b03224a05321aa604af7bd89370 } from '../../../editor-ui/frame/weak-signal'
import { TitleFallback as TitleFallback_21b9e2ac43520b4e538ea6dc712857bb } from '../../../editor-ui/languages/title-fallback'
import { ProductSaveButton as ProductSaveButton_a7ebc5690481250c1cf3927bd78adc3f } from '../../../editor-ui/fields/product-save-button'
import { WordingOnlyMark as WordingOnlyMark_4bf056fb6a8fb0809ebe8c2707272296 } from '../../../editor-ui/frame/wording-only-mark'
import { NameCell as NameCell_fbe61e33c1b3e94971faaae95f0b889f } from '../../../editor-ui/fields/name-cell'
import { SwatchCell as SwatchCell_1a55dd3afab552978f26513a1f61b3e8 } from '../../../editor-ui/fields/swatch-cell'
import { ShopDateField as ShopDateField_35a684d38da93494777ea9b7b79929eb } from '../../../editor-ui/dates/shop-date-field'
import { ContentRowLabel as ContentRowLabel_599a9d3dd818207f2a81d23ee32b5644 } from '../../../editor-ui/fields/content-row-label'
import { SchedulesSlot as SchedulesSlot_a66445db61b08bc3a398101133643c50 } from '../../../editor-ui/publishing/slots'
import { BlocksFeatureClient as BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UploadFeatureClient as UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { SectionLabel as SectionLabel_d8554b3f9bc859b251eaff219686066e } from '../../../editor-ui/fields/section-label'
import { SavingSlot as SavingSlot_a66445db61b08bc3a398101133643c50 } from '../../../editor-ui/publishing/slots'
import { EditorsUnpublishButton as EditorsUnpublishButton_5c9fe11a0c5a870f87437a9474e00715 } from '../../../editor-ui/publishing/publishing-buttons'
import { NoButton as NoButton_5c9fe11a0c5a870f87437a9474e00715 } from '../../../editor-ui/publishing/publishing-buttons'
import { MenuRowLabel as MenuRowLabel_b7600f975c4f25fcafda9aac6898ab72 } from '../../../editor-ui/fields/menu-row-label'
import { ShopMark as ShopMark_55837778a5ac58a4d7193130453f18a9 } from '../../../editor-ui/frame/shop-mark'
import { NavEnd as NavEnd_973a336eedab2a4d503b8fe66a566681 } from '../../../editor-ui/frame/navigation'
import { Welcome as Welcome_19f68a8af2524e10cf08b30edf1bd823 } from '../../../editor-ui/frame/welcome'
import { NavStart as NavStart_973a336eedab2a4d503b8fe66a566681 } from '../../../editor-ui/frame/navigation'
import { ShopTimeProvider as ShopTimeProvider_38ad4f41d931969f82f59ad612c1983f } from '../../../editor-ui/dates/shop-time-provider'
import { CopyProvider as CopyProvider_63316e788b9346161a4701e2ede425f0 } from '../../../editor-ui/languages/copy-provider'
import { NoStaleCheck as NoStaleCheck_fe9a7dc90438e2e7c67990f9d9e0f202 } from '../../../editor-ui/fields/no-stale-check'
import { LatestSighting as LatestSighting_90ae9c2870ffa38ee292d62725849612 } from '../../../editor-ui/fields/latest-sighting'
import { PatientSaves as PatientSaves_cc181b03224a05321aa604af7bd89370 } from '../../../editor-ui/frame/weak-signal'
import { WordingView as WordingView_7818939ade5ba760ec0318afc534f9c7 } from '../../../editor-ui/wording/wording-view'
import { DeskView as DeskView_5ea61bbdcf8807893adbe31ad835175f } from '../../../editor-ui/desk/desk-view'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/editor-ui/fields/product-cells#ProductCell": ProductCell_6577d72383143072f0d2fc411f7c8171,
  "/editor-ui/fields/product-cells#LowestPriceCell": LowestPriceCell_6577d72383143072f0d2fc411f7c8171,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlockquoteFeatureClient": BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnderlineFeatureClient": UnderlineFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/editor-ui/fields/pesos-cell#PesosCell": PesosCell_fbd1e25b53e33ed49b960ae24084320d,
  "/editor-ui/fields/pesos-field#PesosField": PesosField_75d706661ef01f2815e849cc738c23e6,
  "/editor-ui/fields/copied-variants#CopiedVariants": CopiedVariants_ea505301f0262bd567c36af5c60eacdb,
  "/editor-ui/fields/opened-document#OpenedDocument": OpenedDocument_702c11926c36d3676fe51bd64353191c,
  "/editor-ui/languages/language-guard#LanguageGuard": LanguageGuard_d76214920e12b19cb28be16709322cd0,
  "/editor-ui/frame/weak-signal#PreferencesInAdvance": PreferencesInAdvance_cc181b03224a05321aa604af7bd89370,
  "/editor-ui/languages/title-fallback#TitleFallback": TitleFallback_21b9e2ac43520b4e538ea6dc712857bb,
  "/editor-ui/fields/product-save-button#ProductSaveButton": ProductSaveButton_a7ebc5690481250c1cf3927bd78adc3f,
  "/editor-ui/frame/wording-only-mark#WordingOnlyMark": WordingOnlyMark_4bf056fb6a8fb0809ebe8c2707272296,
  "/editor-ui/fields/name-cell#NameCell": NameCell_fbe61e33c1b3e94971faaae95f0b889f,
  "/editor-ui/fields/swatch-cell#SwatchCell": SwatchCell_1a55dd3afab552978f26513a1f61b3e8,
  "/editor-ui/dates/shop-date-field#ShopDateField": ShopDateField_35a684d38da93494777ea9b7b79929eb,
  "/editor-ui/fields/content-row-label#ContentRowLabel": ContentRowLabel_599a9d3dd818207f2a81d23ee32b5644,
  "/editor-ui/publishing/slots#SchedulesSlot": SchedulesSlot_a66445db61b08bc3a398101133643c50,
  "@payloadcms/richtext-lexical/client#BlocksFeatureClient": BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UploadFeatureClient": UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/editor-ui/fields/section-label#SectionLabel": SectionLabel_d8554b3f9bc859b251eaff219686066e,
  "/editor-ui/publishing/slots#SavingSlot": SavingSlot_a66445db61b08bc3a398101133643c50,
  "/editor-ui/publishing/publishing-buttons#EditorsUnpublishButton": EditorsUnpublishButton_5c9fe11a0c5a870f87437a9474e00715,
  "/editor-ui/publishing/publishing-buttons#NoButton": NoButton_5c9fe11a0c5a870f87437a9474e00715,
  "/editor-ui/fields/menu-row-label#MenuRowLabel": MenuRowLabel_b7600f975c4f25fcafda9aac6898ab72,
  "/editor-ui/frame/shop-mark#ShopMark": ShopMark_55837778a5ac58a4d7193130453f18a9,
  "/editor-ui/frame/navigation#NavEnd": NavEnd_973a336eedab2a4d503b8fe66a566681,
  "/editor-ui/frame/welcome#Welcome": Welcome_19f68a8af2524e10cf08b30edf1bd823,
  "/editor-ui/frame/navigation#NavStart": NavStart_973a336eedab2a4d503b8fe66a566681,
  "/editor-ui/dates/shop-time-provider#ShopTimeProvider": ShopTimeProvider_38ad4f41d931969f82f59ad612c1983f,
  "/editor-ui/languages/copy-provider#CopyProvider": CopyProvider_63316e788b9346161a4701e2ede425f0,
  "/editor-ui/fields/no-stale-check#NoStaleCheck": NoStaleCheck_fe9a7dc90438e2e7c67990f9d9e0f202,
  "/editor-ui/fields/latest-sighting#LatestSighting": LatestSighting_90ae9c2870ffa38ee292d62725849612,
  "/editor-ui/frame/weak-signal#PatientSaves": PatientSaves_cc181b03224a05321aa604af7bd89370,
  "/editor-ui/wording/wording-view#WordingView": WordingView_7818939ade5ba760ec0318afc534f9c7,
  "/editor-ui/desk/desk-view#DeskView": DeskView_5ea61bbdcf8807893adbe31ad835175f,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
