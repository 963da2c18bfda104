import type {
  StaffCategoryDetail,
  StaffCategoryList,
} from '@vitrina/shared/catalog/staff-categories'
import type { PayloadRequest } from 'payload'
import { orNotFound } from '../../../platform/http/refusal'
import { placesUsing } from '../../../platform/uses/keep-while-used'
import { findCategoriesInOrder } from '../store/categories'
import { countByCategory } from '../store/products'

export async function listCategories(req: PayloadRequest): Promise<StaffCategoryList> {
  const categories = await findCategoriesInOrder(req)
  const counts = await countByCategory(req)
  return {
    items: categories.map(({ _id, slug, name = {}, shortName = {}, department, sizeGuide }) => ({
      id: String(_id),
      slug,
      name,
      shortName,
      department,
      sizeGuide: sizeGuide?.toString() ?? null,
      ...(counts.get(String(_id)) ?? { products: 0, visible: 0 }),
    })),
  }
}

export async function showCategory(req: PayloadRequest, id: string): Promise<StaffCategoryDetail> {
  const category = orNotFound((await listCategories(req)).items.find((each) => each.id === id))
  return { ...category, linkedFrom: await placesUsing(req, 'categories', id) }
}
