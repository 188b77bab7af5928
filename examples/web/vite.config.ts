import grognard from "grognard/plugin";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [grognard.vite()] });
