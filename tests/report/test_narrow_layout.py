from itertools import combinations

from matplotlib.backends.backend_agg import FigureCanvasAgg

from verbarium.report.figures import new_figure
from verbarium.report.narrow_layout import WIDTH, lay_out_narrow


def test_panels_that_shared_a_scale_each_show_it_and_no_labels_collide():
    with new_figure() as figure:
        panels = figure.subplots(1, 2, sharey=True)
        for axes in panels:
            axes.bar_label(axes.bar(range(12), [100] * 12, label="Bars"), fmt="%.1f", size=6)
            axes.set_xticks([1, 4, 7, 10], ["trained irregular"] * 4)
        panels[0].set_ylim(-5, 105)
        panels[0].legend()
        FigureCanvasAgg(figure).draw()
        figure.set_layout_engine(None)
        assert lay_out_narrow(figure)
        figure.canvas.draw()
        assert figure.get_figwidth() == WIDTH and panels[0].get_ylim() == panels[1].get_ylim() == (-5, 120)
        assert all("100" in [label.get_text() for label in axes.get_yticklabels()] for axes in panels)
        texts = [text for axes in panels for text in (*axes.texts, *axes.get_xticklabels())]
        boxes = [each.get_window_extent() for each in (*texts, *figure.legends)]
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
