import arabsa
from arabsa.analyzer.loading import shipped_path

TEXTS = ["الغرفة وسخة والموظف وقح", "انتظرنا ساعتين في الاستقبال", "ياليت تضيفون مواقف", "خصموا المبلغ مرتين"]


def test_it_finds_the_complaints_that_general_finds(hotels, general):
    found = [
        [[(o.polarity, o.problem, o.request) for o in a.opinions] for a in one.pipe(TEXTS)] for one in (hotels, general)
    ]
    assert found[0] == found[1]
    assert all("#" in o.category for analysis in hotels.pipe(TEXTS) for o in analysis.opinions)


def test_its_file_is_small_and_a_saved_copy_is_whole(hotels, tmp_path):
    hotels.model.save(tmp_path / "copy")
    assert shipped_path("hotels").stat().st_size < 500_000 < (tmp_path / "copy").stat().st_size
    assert list(arabsa.load(tmp_path / "copy").pipe(TEXTS)) == list(hotels.pipe(TEXTS))


def test_a_pack_steers_and_renames_its_categories(pack):
    grammar = pack("extends: hotels\naspects:\n  ROOMS: [مسبح]\n  PETS: [قطة]\ncategories:\n  SERVICE: STAFF")
    analyzer = arabsa.load(grammar=grammar)
    found = [analyzer(text).opinions[0].category for text in ("المسبح وسخ", "القطة لطيفة", "الموظف وقح")]
    assert found == ["ROOMS#CLEANLINESS", "PETS", "STAFF#GENERAL"]
