"""The baseline: a plain Streamlit page whose slider redraws the same two pictures with st.plotly_chart."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

x = np.array([-1.0, 1, 2])
b = np.array([0, st.slider("y", 0, 100, 6), 2], dtype=float)
A = np.column_stack([np.ones(3), x])
coefficients = np.linalg.lstsq(A, b)[0]
p = A @ coefficients

data = go.Figure([go.Scatter(x=x, y=b, mode="markers"), go.Scatter(x=x, y=p, mode="lines")])
for point, top, foot in zip(x, b, p, strict=True):
    data.add_scatter(x=[point, point], y=[top, foot], mode="lines")
data.update_layout(title=f"y = {b[1]:g}")

corners = np.array([[-1, -1], [3, -1], [3, 2], [-1, 2]]) @ A.T
space = go.Figure(
    go.Mesh3d(dict(zip("xyz", corners.T, strict=True)), i=[0, 0], j=[1, 2], k=[2, 3], opacity=0.2)
)
for start, end in [(0 * b, A[:, 0]), (0 * b, x), (0 * b, b), (0 * b, p), (p, b)]:
    space.add_scatter3d(**dict(zip("xyz", np.column_stack([start, end]), strict=True)), mode="lines")

for column, (key, figure) in zip(st.columns(2), {"data": data, "space": space}.items(), strict=True):
    column.plotly_chart(figure, key=key)
